// Package textfile turns the bytes of a user's file into text, for every command.
package textfile

import (
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file as UTF-8 with LF line ends. A byte-order mark says that it
// is UTF-8 or UTF-16. With none, what is not UTF-8 is CP949, as Korean Windows saves it.
func Decode(data []byte) string {
	encoding := unicode.UTF8
	if !utf8.Valid(data) {
		encoding = korean.EUCKR // with the additions of CP949
	}
	text, _, _ := transform.String(unicode.BOMOverride(encoding.NewDecoder()), string(data)) // a bad byte is replaced
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// NewReader decodes a stream by its byte-order mark. With none, the bytes pass as they are.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
