package look

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rimefall/rimefall/ai/treefile"
)

// parseJSON reads JSON with the lines of its values and the order of its keys, which is that of Aseprite's frames.
func parseJSON(data []byte) (treefile.Value, *treefile.Problem) {
	if len(data) > maxJSONSize {
		return treefile.Value{}, &treefile.Problem{Line: 1, Cause: fmt.Sprintf("the file is larger than the limit of %d KiB", maxJSONSize>>10)}
	}
	data, _, _ = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // it replaces what it can't decode
	err := json.Unmarshal(data, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return treefile.Value{}, &treefile.Problem{Line: line, Cause: "bad JSON: " + err.Error()}
	}
	w := jsonWalker{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: 1}
	w.UseNumber()
	return w.value(), nil
}

// jsonWalker goes through valid JSON.
type jsonWalker struct {
	*json.Decoder
	data          []byte
	line, counted int // the line at so many bytes
}

func (w *jsonWalker) value() treefile.Value {
	token, _ := w.Token()
	offset := int(w.InputOffset())
	w.line += bytes.Count(w.data[w.counted:offset], []byte("\n"))
	w.counted = offset
	v := treefile.Value{Line: w.line, IsList: token == json.Delim('['), IsMapping: token == json.Delim('{')}
	if !v.IsList && !v.IsMapping {
		v.IsText = token != nil
		v.Text = fmt.Sprint(token)
		return v
	}
	for w.More() {
		var key string
		if v.IsMapping {
			key = w.value().Text
		}
		part := w.value()
		part.Key = key
		v.Parts = append(v.Parts, part)
	}
	_, _ = w.Token() // the closing bracket
	return v
}
