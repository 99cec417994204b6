"""Card sheets, the card language, effect trees and deck lists."""
