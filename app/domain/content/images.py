"""A course's uploaded images. What a file is, its content decides and never its name."""

import hashlib
import io
import re
from collections.abc import Callable, Mapping
from pathlib import PurePath
from xml.parsers import expat

from PIL import GifImagePlugin, JpegImagePlugin, PngImagePlugin, WebPImagePlugin
from PIL.ImageFile import ImageFile
from sqlalchemy import func, select
from sqlalchemy.orm import Session, undefer

from app.domain.content.blocks import Figure
from app.domain.content.course import Course
from app.domain.content.editing_models import Image
from app.domain.content.faults import texts_in
from app.domain.content.items import Address
from app.domain.content.text import key_from
from app.refusal import NotFound, Refusal

MOST_BYTES, MOST_PIXELS, MOST_IMAGES = 5_000_000, 25_000_000, 500
SVG = "image/svg+xml"

_READERS: dict[str, Callable[[io.BytesIO], ImageFile]] = {
    "image/png": PngImagePlugin.PngImageFile,
    "image/jpeg": JpegImagePlugin.JpegImageFile,
    "image/gif": GifImagePlugin.GifImageFile,
    "image/webp": WebPImagePlugin.WebPImageFile,
}
_IN_MARKDOWN = re.compile(r"\]\(/images/([a-z0-9-]+)")


def images_in(markdown: str) -> list[str]:
    return _IN_MARKDOWN.findall(markdown)


def with_keys(markdown: str, keys: Mapping[str, str]) -> str:
    """With each image that is among `keys` called by its new key."""
    return _IN_MARKDOWN.sub(lambda found: f"](/images/{keys.get(found[1], found[1])}", markdown)


def image_key(filename: str, content: bytes) -> str:
    name = key_from(PurePath(filename).stem[:80], "image")
    return f"{name}-{hashlib.sha256(content).hexdigest()[:16]}"


def media_type_of(content: bytes) -> str:
    """Decodes the image, so call it outside a transaction."""
    if len(content) > MOST_BYTES:
        raise Refusal("An image may have at most %(most)s MB.", most=MOST_BYTES // 10**6)
    for media_type, reader in _READERS.items():
        try:
            with reader(io.BytesIO(content)) as picture:
                too_large = picture.width * picture.height > MOST_PIXELS
                if not too_large:
                    picture.load()
        except Exception:  # Pillow's decoders have no error in common
            continue
        if too_large:
            raise Refusal(
                "An image may have at most %(most)s megapixels.", most=MOST_PIXELS // 10**6
            )
        return media_type
    if not _is_svg(content):
        raise Refusal("This is not a whole PNG, JPEG, GIF, WebP or SVG image.")
    return SVG


def _is_svg(content: bytes) -> bool:
    elements: list[str] = []

    def refuse_entities(*_: object) -> None:
        raise ValueError  # a few of them can expand to gigabytes

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.EntityDeclHandler = refuse_entities
    parser.StartElementHandler = lambda name, _: None if elements else elements.append(name)
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, ValueError, LookupError):
        return False
    return elements == ["http://www.w3.org/2000/svg svg"]


def add_image(
    session: Session, course: Course, name: str, content: bytes, media_type: str
) -> Image:
    """Adding the same file again changes nothing."""
    key, name = image_key(name, content), PurePath(name).stem[:80]
    ours = Image.course_id == course.id
    if known := session.scalar(select(Image).where(ours, Image.key == key)):
        return known
    if session.execute(select(func.count()).where(ours)).scalar_one() >= MOST_IMAGES:
        raise Refusal("A course may have at most %(most)s images.", most=MOST_IMAGES)
    image = Image(course_id=course.id, key=key, name=name, media_type=media_type, content=content)
    session.add(image)
    return image


def images_of(session: Session, course: Course) -> dict[str, Image]:
    query = select(Image).where(Image.course_id == course.id).order_by(Image.id.desc())
    return {image.key: image for image in session.scalars(query)}


def find_image(session: Session, courses: list[Course], key: str) -> Image:
    query = select(Image).where(Image.key == key, Image.course_id.in_(c.id for c in courses))
    if image := session.scalar(query.options(undefer(Image.content)).limit(1)):
        return image
    raise NotFound


def uses(course: Course) -> dict[str, list[Address]]:
    """The items that show each image."""
    found: dict[str, list[Address]] = {}
    for address, item in course.items.items():
        keys = {key for _, text in texts_in(item) for key in images_in(f"{text.es} {text.en}")}
        for key in keys.union([item.image] if isinstance(item, Figure) and item.image else []):
            found.setdefault(key, []).append(address)
    return found


def delete_image(session: Session, course: Course, key: str) -> None:
    if key in uses(course):
        raise Refusal("This image is in use. Take it out of the course first.")
    if image := images_of(session, course).get(key):
        session.delete(image)
