"""Draw a learning curve as SVG, with a 95% band round each line."""

from duellum.lab.statistics import wilson

LEFT, RIGHT, TOP, BOTTOM = 50, 550, 40, 280
COLOURS = ("#0072b2", "#c2500a")


def draw_curve(title, curve, rivals):
    """`curve` is the rows of train.py's CSV, as numbers."""
    last = max(curve[-1]["steps"], 1)

    def at(steps, rate):
        return f"{LEFT + (RIGHT - LEFT) * steps / last:.1f},{BOTTOM - (BOTTOM - TOP) * rate:.1f}"

    def text(steps, rate, words, style):
        return f'<text transform="translate({at(steps, rate)})" {style}>{words}</text>'

    parts = [text(0, 1, f"{title}: games won", 'y="-16" font-weight="bold"')]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{at(0, rate)} H{RIGHT}" stroke="#ddd"/>')
        parts.append(text(0, rate, f"{rate:.0%}", 'x="-6" y="4" text-anchor="end"'))
    for steps in range(0, last + 1, _tick(last)):
        parts.append(text(steps, 0, f"{steps:,}", 'y="18" text-anchor="middle"'))
    parts.append(text(last / 2, 0, "Steps of training", 'y="38" text-anchor="middle"'))
    for rival, colour in zip(rivals, COLOURS, strict=True):
        points = [(row["steps"], wilson(row[rival], row["games"])) for row in curve]
        line = " ".join(at(steps, each.value) for steps, each in points)
        band = [at(steps, each.high) for steps, each in points]
        band += [at(steps, each.low) for steps, each in reversed(points)]
        parts.append(f'<polygon points="{" ".join(band)}" fill="{colour}" opacity="0.18"/>')
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(text(last, points[-1][1].value, f"v {rival}", f'x="8" y="4" fill="{colour}"'))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 330" width="640"'
        ' font-family="sans-serif" font-size="13">\n'
        '<rect width="640" height="330" fill="white"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def _tick(last):
    power = 10 ** max(len(str(last)) - 2, 0)
    return next(power * times for times in (1, 2, 5, 10, 20) if last <= 5 * power * times)
