package treefile

import (
	"fmt"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// Reference returns a Markdown page of the registry's types, their parameters and its
// keys. It marks each type as the engine's or the program's own.
// Its headings start at the second level, below a title of the caller's.
func Reference[A any](registry *bt.Registry[A]) string {
	var out strings.Builder
	for _, section := range []struct {
		kind  bt.Kind
		title string
	}{
		{bt.CompositeKind, "Composites"}, {bt.DecoratorKind, "Decorators"}, {bt.LeafKind, "Leaves"},
		{bt.ServiceKind, "Services"}, {bt.ScorerKind, "Scorers"},
	} {
		heading := "\n## " + section.title + "\n"
		for _, t := range registry.Types() {
			if t.Kind == section.kind {
				out.WriteString(heading)
				heading = ""
				writeType(&out, t)
			}
		}
	}
	if len(registry.Keys()) > 0 {
		out.WriteString("\n## Keys\n\n| Key | Type | Meaning |\n|---|---|---|\n")
	}
	for _, k := range registry.Keys() {
		doc := k.Doc
		if k.Default != (bt.Value{}) {
			doc += " By default `" + k.Default.String() + "`."
		}
		fmt.Fprintf(&out, "| `%s` | %s | %s |\n", k.Name, k.Type, cell(doc))
	}
	return out.String()
}

func cell(text string) string { return strings.ReplaceAll(text, "|", `\|`) }

func writeType(out *strings.Builder, t bt.Type) {
	fmt.Fprintf(out, "\n### `%s`\n", t.Name)
	if t.Doc != "" {
		fmt.Fprintf(out, "\n%s\n", t.Doc)
	}
	if t.BuiltIn {
		out.WriteString("\n*From the engine.*\n")
	} else {
		out.WriteString("\n*From the game.*\n")
	}
	if t.Scored {
		out.WriteString("\nEach child may have a `weight`, a `score` and a `score_key`.\n")
	} else if t.Weighted {
		out.WriteString("\nEach child may have a `weight`.\n")
	}
	if len(t.Params) > 0 {
		out.WriteString("\n| Parameter | Takes | Default | Meaning |\n|---|---|---|---|\n")
	}
	for _, p := range t.Params {
		fallback := "required"
		if !p.Required {
			fallback = "`" + inline(p.Default, false) + "`"
		}
		fmt.Fprintf(out, "| `%s` | %s | %s | %s |\n", p.Name, takes(p), fallback, cell(p.Doc))
	}
}

func takes(p bt.Param) string {
	text := map[bt.ParamKind]string{
		bt.BoolParam: "true or false", bt.IntParam: "whole number", bt.NumberParam: "number",
		bt.StringParam: "text", bt.ListParam: "list", bt.ValueParam: "any value",
		bt.DurationParam: "seconds", bt.KeyParam: "key",
	}[p.Kind]
	choices := "`" + strings.Join(p.Enum, "`, `") + "`"
	switch {
	case p.WordIsKey:
		return "list or key"
	case p.Item != nil:
		return "list, each: " + takes(*p.Item)
	case p.Fields != nil:
		var names []string
		for _, f := range p.Fields {
			names = append(names, f.Name)
		}
		return "`{" + strings.Join(names, ", ") + "}`"
	case p.Enum != nil && p.Kind == bt.ListParam:
		return "list of " + choices
	case p.Enum != nil:
		return choices
	case p.Min != nil && p.Max != nil:
		return fmt.Sprintf("%s, %v to %v", text, *p.Min, *p.Max)
	case p.Min != nil:
		return fmt.Sprintf("%s, at least %v", text, *p.Min)
	case p.Max != nil:
		return fmt.Sprintf("%s, at most %v", text, *p.Max)
	}
	return text
}
