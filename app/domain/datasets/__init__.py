"""The data that experiments run on: bundled, generated or added to the site.

A spec finds its data through `bundled.bundled_dataset`, `stored.site_datasets(database)` or, on the
command line, `app.commands._datasets.command_line_datasets()`.
"""
