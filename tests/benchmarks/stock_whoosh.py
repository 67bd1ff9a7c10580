"""The peer: a default Whoosh index, in memory, over each ruling's source lines and English gist."""

import csv

from whoosh.fields import ID, TEXT, Schema
from whoosh.filedb.filestore import RamStorage
from whoosh.qparser import OrGroup, QueryParser

from tests.support import SHARED


def stock_search():
    """A function from a question to the ids of its five best rulings."""
    index = RamStorage().create_index(Schema(id=ID(stored=True), text=TEXT))
    with index.writer() as writer, (SHARED / "rulings.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            lines = (SHARED / "sources" / f"{row['source']}.txt").read_text("utf-8").split("\n")
            passage = lines[int(row["first_line"]) - 1 : int(row["last_line"])]
            writer.add_document(id=row["id"], text=" ".join([*passage, row["gist"]]))
    searcher, parser = index.searcher(), QueryParser("text", index.schema, group=OrGroup)
    return lambda question: [hit["id"] for hit in searcher.search(parser.parse(question), limit=5)]
