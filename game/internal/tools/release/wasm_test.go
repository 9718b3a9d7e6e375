package main

import "testing"

func TestDataSegmentsAreMergedAndOtherSectionsKept(t *testing.T) {
	const (
		before = wasmHeader + "\x01\x01\x00"
		after  = "\x00\x02\x01x"
		two    = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x01a"
		one    = "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00a\x00\x00\x00cd"
	)
	got, err := mergeDataSegments([]byte(before + two + after))
	if err != nil || string(got) != before+one+after {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"", "ELF", before + two[:9], before + "\x0b\x04\x01\x01\x01a"} {
		if _, err := mergeDataSegments([]byte(bad)); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
