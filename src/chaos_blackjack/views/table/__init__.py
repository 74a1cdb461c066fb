"""The card table: a QGraphicsScene and the controls around it."""
