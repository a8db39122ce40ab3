module gpscope

go 1.26

ignore ./site/node_modules

require gonum.org/v1/gonum v0.17.0
