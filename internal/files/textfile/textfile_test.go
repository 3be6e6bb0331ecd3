package textfile

import "testing"

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":             "가 1\n2\n",
		"UTF-8 with a mark": "\xef\xbb\xbf가 1\r\n2\r\n",
		"CP949":             "\xb0\xa1 1\r\n2\r",
		"UTF-16LE":          "\xff\xfe\x00\xac \x001\x00\r\x00\n\x002\x00\n\x00",
		"UTF-16BE":          "\xfe\xff\xac\x00\x00 \x001\x00\n\x002\x00\n",
	} {
		if got := Decode([]byte(data)); got != "가 1\n2\n" {
			t.Errorf("%s gives %q", name, got)
		}
	}
}
