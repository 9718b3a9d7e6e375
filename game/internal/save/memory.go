package save

import "io/fs"

// Memory is Storage that lasts only as long as the program.
type Memory map[string][]byte

// Read implements Storage.
func (m Memory) Read(name string) ([]byte, error) {
	data, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

// Write implements Storage.
func (m Memory) Write(name string, data []byte) error {
	m[name] = data
	return nil
}

// Lock implements Storage. No other window can reach it.
func (Memory) Lock() (func(), error) { return func() {}, nil }
