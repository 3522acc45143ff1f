from crib_counter.notation.words import read_number, with_digits


def test_numbers_are_read_as_words():
    assert with_digits("Twenty four, twenty-one and nothing") == "24, 21 and 0"
    assert list(map(read_number, ("thirty-one", "8", "many"))) == [31, 8, None]
