package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

var errNotGoWasm = errors.New("the program is not WebAssembly as Go's linker writes it")

// The parts of the WebAssembly binary format that mergeDataSegments needs.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	i32Const    = 0x41
	endOpcode   = 0x0b
)

// mergeDataSegments returns a program with all its data in one segment. Go's linker leaves out
// runs of zeros by cutting the data into 100,000, whose addresses compress far worse than the zeros.
func mergeDataSegments(program []byte) ([]byte, error) {
	rest, ok := bytes.CutPrefix(program, []byte(wasmHeader))
	if !ok {
		return nil, errNotGoWasm
	}
	out := []byte(wasmHeader)
	for r := (wasmReader{data: rest}); len(r.data) > 0; {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection && !r.failed {
			section, ok = mergedSection(section)
		}
		if r.failed || !ok {
			return nil, errNotGoWasm
		}
		out = binary.AppendUvarint(append(out, byte(id)), uint64(len(section)))
		out = append(out, section...)
	}
	return out, nil
}

func mergedSection(section []byte) (merged []byte, ok bool) {
	r := wasmReader{data: section}
	var memory []byte
	for range r.number() {
		active := r.number() == 0 && r.number() == i32Const
		address := r.number()
		ended := r.number() == endOpcode
		data := r.take(r.number())
		if !active || !ended || r.failed {
			return nil, false
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	merged = []byte{1, 0, i32Const, 0, endOpcode} // one segment, at address 0
	merged = binary.AppendUvarint(merged, uint64(len(memory)))
	return append(merged, memory...), len(r.data) == 0
}

// wasmReader reads on after a mistake, and notes it.
type wasmReader struct {
	data   []byte
	failed bool
}

// number reads a LEB128 that isn't negative.
func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.data)
	if size <= 0 || value >= 1<<31 {
		r.failed = true
		return 0
	}
	r.data = r.data[size:]
	return int(value)
}

func (r *wasmReader) take(size int) []byte {
	if size > len(r.data) {
		r.failed = true
		return nil
	}
	taken := r.data[:size]
	r.data = r.data[size:]
	return taken
}
