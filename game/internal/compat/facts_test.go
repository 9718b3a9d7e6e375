//go:build !js

package compat

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// jsonFields lists the path and the type of every value in some JSON lines. The values may change with the rules.
func jsonFields(output string) ([]string, error) {
	for line := range strings.Lines(output) {
		if !json.Valid([]byte(line)) {
			return nil, fmt.Errorf("the line %q is not JSON", line)
		}
	}
	return listJSON(output, func(value any) string { return fmt.Sprintf("%T", value) })
}

// jsonValues lists the path and the value of everything in a stream of JSON.
func jsonValues(output string) ([]string, error) {
	return listJSON(output, func(value any) string { return fmt.Sprintf("%#v", value) })
}

// listJSON returns "PATH: DESCRIPTION" for each leaf and empty array, sorted.
// A path starts with the index of its document.
func listJSON(output string, describe func(any) string) ([]string, error) {
	var facts []string
	var visit func(path string, value any)
	visit = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, field := range value {
				visit(path+"."+key, field)
			}
		case []any:
			if len(value) == 0 {
				facts = append(facts, path+": []")
			}
			for i, element := range value {
				visit(fmt.Sprintf("%s[%d]", path, i), element)
			}
		default:
			facts = append(facts, path+": "+describe(value))
		}
	}
	decoder := json.NewDecoder(strings.NewReader(output))
	for i := 0; decoder.More(); i++ {
		var document any
		if err := decoder.Decode(&document); err != nil {
			return nil, err
		}
		visit(fmt.Sprint(i), document)
	}
	slices.Sort(facts)
	return facts, nil
}

// firstWords lists what each line starts with, which is the name of a level or a file.
func firstWords(output string) ([]string, error) {
	var words []string
	for line := range strings.Lines(output) {
		word, _, _ := strings.Cut(line, " ")
		words = append(words, word)
	}
	return words, nil
}

func TestFactsNameEveryLeaf(t *testing.T) {
	const output = `{"tick":1,"enemies":[{"kind":"grunt"}]}` + "\n" + `{"halted":[]}` + "\n"
	fields, err := jsonFields(output)
	if err != nil || !slices.Equal(fields, []string{"0.enemies[0].kind: string", "0.tick: float64", "1.halted: []"}) {
		t.Errorf("the fields are %q: %v", fields, err)
	}
	values, err := jsonValues(output)
	if err != nil || !slices.Equal(values, []string{`0.enemies[0].kind: "grunt"`, "0.tick: 1", "1.halted: []"}) {
		t.Errorf("the values are %q: %v", values, err)
	}
}
