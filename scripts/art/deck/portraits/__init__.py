"""One file a servant: `NAME`, the centre of its `HALO`, and `draw(art)`."""
