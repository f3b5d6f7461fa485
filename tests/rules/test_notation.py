import pickle
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stecq
from stecq.engine.cards import FULL_PACK, HERALDIC_PACK
from stecq.engine.notation import MAX_TEXT, read_cards

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.mark.parametrize(
    "typed",
    [
        "As 10h Qd 7c",
        "AS TH QD 7C",
        "asthqd7c",
        "sA h10 dQ c7",
        "SAHTDQC7",
        "A♠,10♥,Q♦,7♣",
        "♠A; ♥T; ♦q; ♣7",
        "A♠️10♥️Q♦️7♣️",
        "a♤ 10♡ q♢ 7♧",
        "A ♠, 10 ♥, Q ♦, 7 ♣",
        "\ufeff As\u00a010h\tQd\r\n7c ",
        "Тп 10ч Дб 7т",
        "тп10чдб7т",
        "♠Т–♥10–♦Д–♣7",
        "туз пик, 10 червей, дама бубен, 7 треф",
        "Ace of spades, ten of hearts, queen of diamonds, seven of clubs",
        "🂡🂺🃍🃗",
        "Ａｓ １０ｈ Ｑｄ ７ｃ",
        ["As", "10h", "Qd", "7c"],
    ],
)
def test_one_hand_however_it_is_typed(typed):
    assert read_cards(typed, FULL_PACK) == ("As", "10h", "Qd", "7c")


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("Т♠ T♠", "As 10s"),
        ("Тт", "Ac"),
        ("т9 Вп Кч", "9c Js Kh"),
        ("♠AKQ ♥J10", "As Ks Qs Jh 10h"),
        ("", ""),
    ],
)
def test_look_alikes_and_suit_groups(typed, codes):
    assert read_cards(typed, FULL_PACK) == tuple(codes.split())


@pytest.mark.parametrize(
    "typed",
    [
        "lackey-or maid-gules valet-vert",
        "Lackey of gold, lady’s maid of gules, valet de chambre of green",
        "gold lackey; red maid; plain valet",
        unicodedata.normalize("NFD", "лакей золото, камеристка жёрла, камердинер простая"),
    ],
)
def test_heraldic_cards(typed):
    assert read_cards(typed, HERALDIC_PACK) == ("lackey-or", "maid-gules", "valet-vert")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("As 2h ♠a", "“♠a”: the ace of spades .* twice"),
        ("As Kh", "“Kh”: the king of hearts is not in the 40-card pack"),
        ("As 1h", "“1h” is not a card"),
        ("As 2 3h", "“2” is not a card"),
        ("As Zz", "“Zz” is not a card"),
        ("Аs", "“Аs” is not a card.*Cyrillic"),
        ("Bs", "“Bs” is not a card"),
        ("lackey-or", "“lackey” is not a card of the 40-card pack"),
        ("As 2s 3s 4s 5s", "at most 4 cards, not 5"),
        ("x" * (MAX_TEXT + 1), "too long"),
        (7, "as text"),
    ],
)
def test_a_fault_is_named(typed, message):
    with pytest.raises(stecq.CardError, match=message):
        stecq.load("old-her").combinations(typed)


@seeded
@given(st.data(), st.sampled_from([FULL_PACK, HERALDIC_PACK]), st.sampled_from(["", " ", ", "]))
def test_printed_cards_read_back(data, pack, separator):
    hand = data.draw(st.lists(st.sampled_from(pack.cards), unique=True, max_size=10))
    for spell in (str, repr) if separator or pack is FULL_PACK else ():
        assert read_cards(separator.join(map(spell, hand)), pack) == tuple(hand)
    assert read_cards([card.name for card in hand], pack) == tuple(hand)


@seeded
@given(st.text(alphabet="AaKTt10shdc♠♥ТтКп ,-{}🂬\x00\ud800", max_size=12))
def test_any_text_gives_cards_of_the_pack_or_a_card_error(typed):
    try:
        hand = read_cards(typed, FULL_PACK)
    except stecq.CardError:
        return
    assert set(hand) <= set(FULL_PACK.cards)


def test_a_card_keeps_its_identity_in_a_pickle():
    assert pickle.loads(pickle.dumps(FULL_PACK.cards[0])) is FULL_PACK.cards[0]
