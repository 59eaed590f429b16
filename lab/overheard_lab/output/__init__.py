"""What the writers of pages, charts, spreadsheets and text tables share."""
