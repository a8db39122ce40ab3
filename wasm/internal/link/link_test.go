package link

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

var entries = []Entry{
	{"gp-regression", "first", map[string]any{"kernel": "rbf(sf=1, l=2)", "points": "1,2 3,4", "xlabel": "CO₂ = <b>", "off": ""}},
	{"gp-normal", "", map[string]any{"mu": "-1.5"}},
}

func TestRoundTrip(t *testing.T) {
	got, err := Decode(Encode(entries...))
	if err != nil || !reflect.DeepEqual(got, entries) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestCutAndDamagedLinksAreNeverMisread(t *testing.T) {
	whole := Encode(entries...)
	for i := 2; i < len(whole); i++ {
		if _, err := Decode(whole[:i]); !errors.Is(err, ErrDamaged) || !Claims(whole[:i]) {
			t.Errorf("cut at %d: %v", i, err)
		}
		if got, err := Decode(whole[:i] + "A" + whole[i+1:]); err == nil && !reflect.DeepEqual(got, entries) {
			t.Errorf("damage at %d reads as %v", i, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	bomb := Encode(Entry{Tag: "gp-normal", Fields: map[string]any{"mu": strings.Repeat("0", 2*maxInflated)}})
	for fragment, want := range map[string]error{bomb: ErrTooLarge, "#v2.abc": ErrNewer, "#regression": ErrDamaged, "#v1.<script>": ErrDamaged} {
		if _, err := Decode(fragment); !errors.Is(err, want) {
			t.Errorf("%.20s: got %v, want %v", fragment, err, want)
		}
	}
	if Claims("#vectors") {
		t.Error("a heading's fragment is taken for a state")
	}
}

func FuzzParse(f *testing.F) {
	f.Add("gp-normal a\nmu=1\n")
	f.Add("mu=1")
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := parse(text)
		if err != nil {
			return
		}
		again, err := Decode(Encode(parsed...))
		if err != nil || len(again) != len(parsed) {
			t.Errorf("%v came back as %v, %v", parsed, again, err)
		}
	})
}
