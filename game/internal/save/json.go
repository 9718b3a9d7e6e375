package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rimefall/rimefall/game/internal/lenient"
)

var errNewer = errors.New("written by a newer version")

func decode(data []byte, newest lenient.Int, doc any) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return err
	}
	var head struct{ Version lenient.Int }
	if err := json.Unmarshal(data, &head); err != nil {
		var syntax *json.SyntaxError
		if errors.As(err, &syntax) {
			return fmt.Errorf("line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
		}
		return err
	}
	switch {
	case head.Version > newest:
		return errNewer
	case head.Version < 1:
		return errors.New("it has no valid version")
	}
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	return d.Decode(doc)
}

func encode(doc any) []byte {
	data, _ := json.MarshalIndent(doc, "", "  ") // plain data with finite numbers can't fail
	return append(data, '\n')
}
