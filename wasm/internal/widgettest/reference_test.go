package widgettest

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"gpscope/wasm/internal/catalog"
	"gpscope/wasm/internal/session"
)

var update = flag.Bool("update", false, "rewrite the element tables in docs/reference.md")

func code(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

func elementTables() string {
	var b strings.Builder
	for _, kind := range catalog.Kinds {
		fmt.Fprintf(&b, "\n### `<%s>`\n\n%s\n\n| field | accepts | default | meaning |\n| --- | --- | --- | --- |\n", kind.Tag, kind.Doc)
		for _, f := range session.New(kind, nil).Fields() {
			usual := ""
			if f.Stored() && f.Text() != "" {
				usual = "`" + f.Text() + "`"
			}
			if f.Name != "controls" {
				fmt.Fprintf(&b, "| `%s` | %s | %s | %s |\n", f.Name, f.Accepts, usual, f.Doc)
			}
		}
		fmt.Fprintf(&b, "\nControls besides the fields': %s.\n\n`result`: %s\n", code(kind.Controls), kind.Result)
	}
	return b.String()
}

func TestTheReferenceFollowsTheFieldTables(t *testing.T) {
	const path, marker = "../../../docs/reference.md", "<!-- The rest is written by: go test ./wasm/internal/widgettest -run Reference -update -->\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	head, tables, _ := strings.Cut(string(page), marker)
	if *update {
		if err := os.WriteFile(path, []byte(head+marker+elementTables()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if tables != elementTables() {
		t.Error("docs/reference.md is out of date; run this test with -update")
	}
}
