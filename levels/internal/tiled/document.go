package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lineError is an error that ends the parsing of a file.
type lineError struct {
	line int
	error
}

// open parses a file that should hold a map, a tileset or a template, as kind
// says. It returns nil after reporting why not; from is the place that asked for it.
func (r *Reader) open(name, kind string, from Place) *element {
	data, err := r.ReadFile(name)
	if err != nil {
		if kind == "map" {
			r.Errorf(from, "%v", err)
		} else {
			r.Errorf(from, "%s %s: %v", kind, name, err)
		}
		return nil
	}
	root, err := r.parse(name, data, kind)
	if err != nil {
		at := Place{File: name}
		if e, ok := errors.AsType[lineError](err); ok {
			at.Line = e.line
		}
		r.Errorf(at, "%v", err)
		return nil
	}
	if root.name != kind {
		r.Errorf(root.Place, "this is not a Tiled %s: it holds a %s", kind, Quote(root.name))
		return nil
	}
	r.Sources[name] = data
	return root
}

// parse reads XML or JSON. It tells them apart by content, since Tiled saves each under several extensions.
func (r *Reader) parse(name string, data []byte, kind string) (*element, error) {
	r.counts = fileCounts{}
	text, err := decodeText(data)
	if err != nil {
		return nil, lineError{lineAt(text, len(text)), errors.New("the file is not UTF-8 text, which is what Tiled saves")}
	}
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, errors.New("the file is empty")
	case start[0] == '<':
		return r.parseXML(name, text)
	case start[0] == '{':
		return r.parseJSON(name, text, kind)
	}
	return nil, fmt.Errorf("this is not a Tiled %s: it is neither XML nor a JSON object", kind)
}

// decodeText returns a file's content as UTF-8. With an error it returns the part that was valid.
func decodeText(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	return text, err
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

var (
	errTooDeep           = errors.New("groups or properties are nested deeper than the limit of 100")
	errTooManyAttributes = errors.New("an element has more attributes than the limit of 100")
)

// fileCounts counts what one file holds.
type fileCounts struct{ objects, layers int }

// countElement counts an element as it is parsed, so that a file past a limit is refused before the rest is read.
func (r *Reader) countElement(name string, depth int) error {
	r.elements++
	if name == "object" {
		r.counts.objects++
	} else if slices.Contains(layerKinds, name) {
		r.counts.layers++
	}
	switch {
	case r.counts.objects > MaxObjects:
		return errors.New("the map has more objects than the limit of 50,000")
	case r.counts.layers > maxLayers:
		return errors.New("the map has more layers than the limit of 10,000")
	case r.elements > maxElements:
		return errors.New("the map has more parts (properties, chunks, tile definitions and so on) than the limit of 1,000,000")
	case depth > maxDepth:
		return errTooDeep
	}
	return nil
}
