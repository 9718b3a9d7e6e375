package main

import (
	"debug/pe"
	"encoding/binary"
)

// Resource types of Windows.
const (
	iconResource      = 3
	iconGroupResource = 14
)

var windowsIconSizes = []int{16, 32, 48, 64, 128, 256}

// littleEndian lays fixed-size values end to end, little-endian.
func littleEndian(values ...any) []byte {
	var out []byte
	for _, v := range values {
		out, _ = binary.Append(out, binary.LittleEndian, v) // fails only for a type of no fixed size
	}
	return out
}

// windowsResources returns a COFF object with the icon in it, which Go links into the program.
func windowsResources(arch string) []byte {
	var pictures [][]byte
	group := littleEndian(uint16(0), uint16(1), uint16(len(windowsIconSizes)))
	for i, size := range windowsIconSizes {
		picture := icon(size, 0)
		pictures = append(pictures, picture)
		// Width and height (where 0 is 256), no palette, one plane of 32 bits, length and id.
		group = append(group, littleEndian(uint8(size), uint8(size), uint16(0), uint16(1), uint16(32), uint32(len(picture)), uint16(i+1))...)
	}
	var s resourceSection
	contentsByType := [][][]byte{pictures, {group}}
	s.directory([]uint32{iconResource, iconGroupResource}, func(i int) uint32 {
		return s.resources(contentsByType[i])
	})
	return s.object(arch)
}

// resourceSection is the .rsrc section: a tree by type, then id, then language.
type resourceSection struct {
	data      []byte
	addresses []uint32 // where it holds offsets that the linker must turn into addresses
}

func (s *resourceSection) end() uint32 { return uint32(len(s.data)) }

// directory appends a table of ids, and then each one's child. It returns the table's offset as its parent stores it.
func (s *resourceSection) directory(ids []uint32, child func(i int) uint32) uint32 {
	const isDirectory = 1 << 31
	start := s.end()
	s.data = append(s.data, littleEndian([14]byte{}, uint16(len(ids)))...)
	entries := len(s.data)
	s.data = append(s.data, make([]byte, 8*len(ids))...)
	for i, id := range ids {
		entry := littleEndian(id, child(i))
		copy(s.data[entries+8*i:], entry)
	}
	return start | isDirectory
}

// resources appends the resources of one type, with ids from 1.
func (s *resourceSection) resources(contents [][]byte) uint32 {
	const english = 0x409
	const entrySize = 16
	ids := make([]uint32, len(contents))
	for i := range ids {
		ids[i] = uint32(i + 1)
	}
	return s.directory(ids, func(i int) uint32 {
		return s.directory([]uint32{english}, func(int) uint32 {
			entry := s.end()
			content := contents[i]
			padding := make([]byte, -len(content)&7) // to a multiple of 8
			s.addresses = append(s.addresses, entry)
			s.data = append(s.data, littleEndian(entry+entrySize, uint32(len(content)), [8]byte{}, content, padding)...)
			return entry
		})
	})
}

func (s *resourceSection) object(arch string) []byte {
	machine := uint16(pe.IMAGE_FILE_MACHINE_AMD64)
	relativeAddress := uint16(3) // IMAGE_REL_AMD64_ADDR32NB
	if arch == "arm64" {
		machine = pe.IMAGE_FILE_MACHINE_ARM64
		relativeAddress = 2 // IMAGE_REL_ARM64_ADDR32NB
	}
	var relocations []pe.Reloc
	for _, at := range s.addresses {
		relocations = append(relocations, pe.Reloc{VirtualAddress: at, Type: relativeAddress})
	}
	const static = 3 // IMAGE_SYM_CLASS_STATIC
	const emptyStringTable = uint32(4)
	name := [8]byte([]byte(".rsrc\x00\x00\x00"))
	headers := uint32(binary.Size(pe.FileHeader{}) + binary.Size(pe.SectionHeader32{}))
	return littleEndian(
		pe.FileHeader{
			Machine: machine, NumberOfSections: 1,
			PointerToSymbolTable: headers + s.end() + uint32(binary.Size(relocations)), NumberOfSymbols: 1,
		},
		pe.SectionHeader32{
			Name: name, SizeOfRawData: s.end(), PointerToRawData: headers,
			PointerToRelocations: headers + s.end(), NumberOfRelocations: uint16(len(relocations)),
			Characteristics: pe.IMAGE_SCN_CNT_INITIALIZED_DATA | pe.IMAGE_SCN_MEM_READ,
		},
		s.data, relocations, pe.COFFSymbol{Name: name, SectionNumber: 1, StorageClass: static}, emptyStringTable)
}
