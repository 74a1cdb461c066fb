"""The exam at the table, without Qt."""
