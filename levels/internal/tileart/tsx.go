package tileart

import "encoding/xml"

// The parts of Tiled's tileset format that this package writes.
type (
	tsxFile struct {
		XMLName    xml.Name     `xml:"tileset"`
		Version    string       `xml:"version,attr"`
		Name       string       `xml:"name,attr"`
		TileWidth  int          `xml:"tilewidth,attr"`
		TileHeight int          `xml:"tileheight,attr"`
		TileCount  int          `xml:"tilecount,attr"`
		Columns    int          `xml:"columns,attr"`
		Image      tsxImage     `xml:"image"`
		Tiles      []tsxTile    `xml:"tile"`
		WangSets   []tsxWangSet `xml:"wangsets>wangset"`
	}
	tsxImage struct {
		Source string `xml:"source,attr"`
		Width  int    `xml:"width,attr"`
		Height int    `xml:"height,attr"`
	}
	tsxTile struct {
		ID         int            `xml:"id,attr"`
		Properties *tsxProperties `xml:"properties"`
		Animation  *tsxAnimation  `xml:"animation"`
	}
	tsxProperties struct {
		List []tsxProperty `xml:"property"`
	}
	tsxProperty struct {
		Name  string `xml:"name,attr"`
		Type  string `xml:"type,attr,omitempty"`
		Value string `xml:"value,attr"`
	}
	tsxAnimation struct {
		Frames []tsxFrame `xml:"frame"`
	}
	tsxFrame struct {
		Tile   int `xml:"tileid,attr"`
		Millis int `xml:"duration,attr"`
	}
	tsxWangSet struct {
		Name  string        `xml:"name,attr"`
		Type  string        `xml:"type,attr"`
		Icon  int           `xml:"tile,attr"`
		Color tsxWangColor  `xml:"wangcolor"`
		Tiles []tsxWangTile `xml:"wangtile"`
	}
	tsxWangColor struct {
		Name        string `xml:"name,attr"`
		Color       string `xml:"color,attr"`
		Icon        int    `xml:"tile,attr"`
		Probability int    `xml:"probability,attr"`
	}
	tsxWangTile struct {
		Tile   int    `xml:"tileid,attr"`
		WangID string `xml:"wangid,attr"`
	}
)

func (t *tsxTile) set(name, kind, value string) {
	if t.Properties == nil {
		t.Properties = &tsxProperties{}
	}
	t.Properties.List = append(t.Properties.List, tsxProperty{name, kind, value})
}

func (s *tilesetBuilder) tsx() []byte {
	text, err := xml.MarshalIndent(tsxFile{
		Version: "1.8", Name: s.name,
		TileWidth: tile, TileHeight: tile, TileCount: columns * s.end, Columns: columns,
		Image: tsxImage{s.name + ".png", columns * tile, s.end * tile},
		Tiles: s.tiles, WangSets: s.terrains,
	}, "", " ")
	if err != nil {
		panic(err) // only a mistake in the types above can cause it
	}
	return []byte(xml.Header + string(text) + "\n")
}
