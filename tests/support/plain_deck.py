from PIL import Image


def make_plain_deck(folder):
    """Fill a folder with 84 small pictures, each of one colour."""
    for number in range(84):
        color = number % 4 * 80, number // 4 % 7 * 40, number // 28 * 120
        Image.new("RGB", (40, 60), color).save(folder / f"{number:02}.png")
    return folder
