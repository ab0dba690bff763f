package credit

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"
)

const dublinCore = "http://purl.org/dc/elements/1.1/"

// FromXMP reads a packet, as far as it is well formed.
func FromXMP(packet []byte) Tags {
	if !bytes.Contains(packet, []byte(dublinCore)) {
		return Tags{}
	}
	found := map[string][]string{}
	var property string // the one that is open
	decoder := xml.NewDecoder(bytes.NewReader(packet))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch t := token.(type) {
		case xml.StartElement:
			if t.Name.Space == dublinCore {
				property = t.Name.Local
			}
			for _, a := range t.Attr { // the short form
				if a.Name.Space == dublinCore {
					found[a.Name.Local] = append(found[a.Name.Local], a.Value)
				}
			}
		case xml.EndElement:
			if t.Name.Space == dublinCore {
				property = ""
			}
		case xml.CharData:
			if text := bytes.TrimSpace(t); property != "" && len(text) > 0 {
				found[property] = append(found[property], string(text))
			}
		}
	}
	inFirstLanguage := append(found["rights"], "")[0]
	return FromText([]byte(strings.Join(found["creator"], "; ")), []byte(inFirstLanguage))
}

// XMP returns a packet that holds the tags and nothing else.
func (t Tags) XMP() []byte {
	var properties []byte
	if t.Author != "" {
		properties = fmt.Appendf(properties, `<dc:creator><rdf:Seq><rdf:li>%s</rdf:li></rdf:Seq></dc:creator>`, escape(t.Author))
	}
	if t.Copyright != "" {
		properties = fmt.Appendf(properties, `<dc:rights><rdf:Alt><rdf:li xml:lang="x-default">%s</rdf:li></rdf:Alt></dc:rights>`, escape(t.Copyright))
	}
	return fmt.Appendf(nil, "<?xpacket begin=\"\ufeff\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>"+
		`<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">`+
		`<rdf:Description rdf:about="" xmlns:dc="%s">%s</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="w"?>`, dublinCore, properties)
}

func escape(text string) []byte {
	var escaped bytes.Buffer
	_ = xml.EscapeText(&escaped, []byte(clip(text))) // a Buffer takes anything
	return escaped.Bytes()
}
