package bt

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"sync"
	"unsafe"
)

// A value of a program's own type is kept as bytes, so that it never changes once it
// is on a blackboard. Plain data, such as a handle or a vector, is kept as its fields,
// which is quick. Anything else is kept as JSON. Both are saved as JSON, which
// outlives a change to the type's fields.

// unknownType is the id of a saved value whose type this program has no key for.
// Its JSON stays as it is, and any key of an own type may try to read it.
const unknownType = 0

var (
	ownTypesByID   sync.Map // from uint32 to *goType
	ownTypesByName sync.Map // from string to *goType
	ownTypesMutex  sync.Mutex
	lastOwnTypeID  uint32
)

func registerOwnType(g *goType) {
	if err := checkSavable(g.Type, map[reflect.Type]bool{}); err != nil {
		panic(fmt.Sprintf("bt: a blackboard cannot hold a %s: %v", g.Type, err))
	}
	ownTypesMutex.Lock()
	defer ownTypesMutex.Unlock()
	lastOwnTypeID++
	g.id = lastOwnTypeID
	ownTypesByID.Store(g.id, g)
	ownTypesByName.Store(g.savedName(), g)
}

func ownTypeByID(id uint32) *goType {
	g, _ := ownTypesByID.Load(id)
	return g.(*goType)
}

func (g *goType) savedName() string { return g.PkgPath() + " " + g.String() }

// checkSavable refuses a type of which JSON would lose a part in silence.
func checkSavable(t reflect.Type, seen map[reflect.Type]bool) error {
	pointer := reflect.PointerTo(t)
	encodesItself := pointer.Implements(reflect.TypeFor[json.Unmarshaler]()) ||
		pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
	if seen[t] || encodesItself {
		return nil
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Array, reflect.Slice, reflect.Map:
		return checkSavable(t.Elem(), seen)
	case reflect.Struct:
		for i := range t.NumField() {
			f := t.Field(i)
			if !f.IsExported() && !f.Anonymous {
				return fmt.Errorf("its field %s would not be saved; export it, or give %s MarshalJSON and UnmarshalJSON", f.Name, t)
			}
			if err := checkSavable(f.Type, seen); err != nil {
				return err
			}
		}
	case reflect.Bool, reflect.String:
	default:
		if !isNumber(t.Kind()) {
			return fmt.Errorf("a %s cannot be saved; hold an id or a handle instead", t)
		}
	}
	return nil
}

func (g *goType) appendPlain(data []byte, p unsafe.Pointer) []byte {
	for i := range g.fields {
		data = le.AppendUint64(data, g.fields[i].load(p))
	}
	return data
}

func (g *goType) readPlain(p unsafe.Pointer, data string) {
	for i := range g.fields {
		g.fields[i].store(p, le.Uint64([]byte(data[8*i:8*i+8])))
	}
}

func (g *goType) encodeJSON(p unsafe.Pointer) Value {
	text, err := json.Marshal(reflect.NewAt(g.Type, p).Interface())
	if err != nil {
		panic(fmt.Sprintf("bt: a blackboard cannot hold this %s: %v", g.Type, err))
	}
	return Value{kind: ownValue, typeID: g.id, text: string(text)}
}

func (g *goType) decodeJSON(p unsafe.Pointer, text string) error {
	into := reflect.NewAt(g.Type, p)
	into.Elem().SetZero()
	return json.Unmarshal([]byte(text), into.Interface())
}

// own returns an own value as its Go type, or as its JSON if that type is unknown.
func (v Value) own() any {
	if v.typeID == unknownType {
		return json.RawMessage(v.text)
	}
	return v.ownPointer().Elem().Interface()
}

func (v Value) ownPointer() reflect.Value {
	g := ownTypeByID(v.typeID)
	p := reflect.New(g.Type)
	g.fromValue(p.UnsafePointer(), &v)
	return p
}

// savedOwn returns the name of an own value's type, and the value as JSON.
func (v Value) savedOwn() (typeName, text string, err error) {
	if v.typeID == unknownType {
		return "", v.text, nil
	}
	g := ownTypeByID(v.typeID)
	if !g.plain {
		return g.savedName(), v.text, nil
	}
	data, err := json.Marshal(v.ownPointer().Interface())
	return g.savedName(), string(data), err
}

// restoredOwn is the reverse of savedOwn.
func restoredOwn(typeName, text string) Value {
	if known, ok := ownTypesByName.Load(typeName); ok {
		g := known.(*goType)
		p := reflect.New(g.Type).UnsafePointer()
		if g.decodeJSON(p, text) == nil {
			return g.toValue(p)
		}
	}
	return Value{kind: ownValue, typeID: unknownType, text: text}
}
