package treefile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

func wide(leaves int, leaf string) string {
	return "type: sequence\nchildren:\n" + strings.Repeat("- "+leaf+"\n", leaves)
}

func deepFlow(depth int) string {
	return strings.Repeat("{type: sequence, children: [", depth-1) + "idle" + strings.Repeat("]}", depth-1)
}

func deepBlock(depth int) string {
	var text strings.Builder
	for i := range depth - 1 {
		indent := strings.Repeat("    ", i)
		text.WriteString("type: sequence\n" + indent + "children:\n" + indent + "  - ")
	}
	return text.String() + "idle"
}

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestTreesAtTheLimitsLoad(t *testing.T) {
	for text, nodes := range map[string]int{
		wide(bt.MaxNodes-1, "{type: walk, speed: 2}"):                 bt.MaxNodes,
		wide(2000, "&a {type: sequence, services: [], child: idle,}"): 4001,
		deepFlow(bt.MaxDepth):                                         bt.MaxDepth,
		deepBlock(bt.MaxDepth):                                        bt.MaxDepth,
		"idle #" + strings.Repeat("x", treefile.MaxBytes-6):           1,
	} {
		if got := len(mustParse(t, text).Nodes()); got != nodes {
			t.Errorf("%d nodes, want %d", got, nodes)
		}
	}
}

func TestFilesPastALimitAreRefusedByName(t *testing.T) {
	const size, nodes, depth = "limit of 1 MiB", "limit of 10000 nodes", "limit of 64 nodes"
	var doubling []treefile.File
	for i := range 30 {
		doubling = append(doubling, file(fmt.Sprintf("s%d.yaml", i), wide(2, fmt.Sprintf("{type: subtree, tree: s%d}", i+1))))
	}
	doubling = append(doubling, file("s30.yaml", "idle"))
	for name, c := range map[string]struct{ text, want string }{
		"one byte over": {"idle #" + strings.Repeat("x", treefile.MaxBytes-5), size},
		"one node over": {wide(bt.MaxNodes, "idle"), nodes},
		"one too deep":  {deepFlow(bt.MaxDepth + 1), depth},
		"deep blocks":   {deepBlock(200), depth},
		"only brackets": {strings.Repeat("[", 20_000), depth},
		"only dashes":   {strings.Repeat("- ", 20_000), depth},
		"alias bomb":    {wide(1, "&a0 idle") + numbered(40, "- &a%[2]d {type: sequence, children: [*a%[1]d, *a%[1]d]}\n"), nodes},
		"subtree bomb":  {"{type: subtree, tree: s0}", nodes},
		"name bomb":     {wide(1, "&a {type: idle, name: "+strings.Repeat("x", 20_000)+"}") + strings.Repeat("- *a\n", 2000), "limit of 16 MiB"},
		"service bomb": {
			wide(1, "&a {type: sequence, child: idle, services: ["+strings.Repeat("shoot,", 999)+"shoot]}") + strings.Repeat("- *a\n", 999),
			"limit of 16 MiB",
		},
		"many keys":     {numbered(5000, "k%d: %d\n"), "limit of 64 keys"},
		"empty values":  {strings.Repeat("- {a, b: }\n- c:\n", 1000), "limit of 1000 empty values"},
		"documents":     {strings.Repeat("a\n---\n", 1000), "many documents"},
		"angles":        {strings.Repeat("<", 1000), `limit of 500 "<"`},
		"long key":      {strings.Repeat("k", 5000) + ": [a, b]", "too long"},
		"many problems": {wide(5000, "idel"), "stopped after 100 problems"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := parse(c.text, doubling...); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %.300v, want %q", err, c.want)
			}
		})
	}
}
