package book

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

// checkWasm fails if a WebAssembly file from Go's linker is cut off. When the
// disk is full, the linker writes what fits and still reports success.
func checkWasm(file []byte) error {
	const dataSection = 11 // the last that a program needs
	rest, sound := bytes.CutPrefix(file, []byte("\x00asm\x01\x00\x00\x00"))
	complete := false
	for sound && len(rest) > 0 {
		complete = complete || rest[0] == dataSection
		size, width := binary.Uvarint(rest[1:])
		if sound = width > 0 && size <= uint64(len(rest)-1-width); sound {
			rest = rest[1+width+int(size):]
		}
	}
	if !sound || !complete {
		return fmt.Errorf(
			"the WebAssembly file stops after %d bytes; is the disk full, or the size of files limited (ulimit -f)?", len(file))
	}
	return nil
}
