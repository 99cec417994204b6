import pytest

from duellum.files.documents import MAX_FILE_BYTES, Document, UnreadableError, read_document

WESTERN = "Café Guard,Return target Unit to its owner\u2019s hand.\n"


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_the_encoding_is_found(encoding):
    assert Document("f", WESTERN.encode(encoding)).text() == WESTERN


def test_a_code_page_of_another_script_is_found():
    text = "name,type\nСтражник северных ворот,unit\nОгненный шар большой силы,effect\n"  # noqa: RUF001
    assert Document("f", text.encode("cp1251")).text() == text


def test_invisible_differences_are_removed():
    assert Document("f", "a\xa0b\u200b\r\ne\u0301\rc".encode()).text() == "a b\né\nc"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0", "Save it as xlsx or CSV"),
        (b"GIF89a\0\1", "neither text nor"),
        (b"\r" * 100_001, "limit of 100,000 lines"),
    ],
    ids=["xls", "image", "endless"],
)
def test_what_is_not_a_text_file_is_refused(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        Document("f", data).text()


def test_a_huge_file_is_refused(tmp_path):
    path = tmp_path / "huge.csv"
    path.write_bytes(b"a" * (MAX_FILE_BYTES + 1))
    with pytest.raises(UnreadableError, match=r"huge\.csv: the file is over the limit of 8 MB"):
        read_document(path)


def test_an_empty_name_is_not_the_current_folder():
    with pytest.raises(UnreadableError, match="name is empty"):
        read_document("")
