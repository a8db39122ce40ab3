// Package markup describes HTML and SVG as a tree of values. The same tree is
// written out as text for export and for the built page, and patched into the
// DOM on screen.
package markup

// An Attr is one attribute of an element.
type Attr struct{ Name, Value string }

// A Node is an element.
type Node struct {
	Tag   string
	Attrs []Attr
	// Key tells an element from its siblings across frames, and names it in events.
	Key string
	// An element holds one of: plain Text, trusted HTML in Raw, or Children.
	Text     string
	Raw      string
	Children []*Node
}

// El returns an element whose attributes are given as name, value pairs.
func El(tag string, pairs ...string) *Node {
	n := &Node{Tag: tag, Attrs: make([]Attr, 0, len(pairs)/2+1)}
	for i := 0; i+1 < len(pairs); i += 2 {
		n.Set(pairs[i], pairs[i+1])
	}
	return n
}

// Box returns an element of the given class.
func Box(tag, class string, children ...*Node) *Node {
	return El(tag, "class", class).Add(children...)
}

// Set adds an attribute that n does not have yet.
func (n *Node) Set(name, value string) *Node {
	n.Attrs = append(n.Attrs, Attr{name, value})
	return n
}

// Flag adds a boolean attribute if on is true.
func (n *Node) Flag(name string, on bool) *Node {
	if on {
		n.Set(name, "")
	}
	return n
}

// Get returns an attribute's value and whether n has it.
func (n *Node) Get(name string) (string, bool) {
	for _, a := range n.Attrs {
		if a.Name == name {
			return a.Value, true
		}
	}
	return "", false
}

// Add appends the children that are not nil.
func (n *Node) Add(children ...*Node) *Node {
	for _, c := range children {
		if c != nil {
			n.Children = append(n.Children, c)
		}
	}
	return n
}

// Say sets the element's text.
func (n *Node) Say(text string) *Node {
	n.Text = text
	return n
}

// Keyed sets the element's key.
func (n *Node) Keyed(key string) *Node {
	n.Key = key
	return n
}

// Walk calls visit on n and on everything in it, parents first.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, c := range n.Children {
		c.Walk(visit)
	}
}
