"""Scripts that list what is cut off on the page."""

# What leaves its own element or the page. Dice and confetti fly about, and a chart's lines end on
# its edge. A table of figures and the players' chips scroll, and a chip may shorten a name of more
# than 24 letters.
OVERFLOWS = """() => [...document.querySelectorAll('html, main *, #frame *')]
    .filter(node => node.clientWidth && !node.matches('input, select, textarea'))
    .filter(node => !node.matches('.felt, .lines, .grid, .players'))
    .filter(node => !node.matches('.player bdi') || node.textContent.length <= 24)
    .filter(node => !node.closest('[inert], svg, .unseen, .confetti, .dice, .logo-dice'))
    .filter(node => node.scrollWidth > node.clientWidth + 2
        || (node.matches('button, bdi, .cue, .tray, .advice')
            && node.scrollHeight > node.clientHeight + 4))
    .map(node => node.outerHTML.replace(/ data-bind=".*?"/g, '').slice(0, 160))"""
# Words that lie on two lines with no hyphen. A player's name may break, and so may Japanese.
BROKEN_WORDS = r"""() => {
    const broken = [];
    const front = document.querySelector('#base:not([inert])') ?? document.querySelector('#dialog');
    const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        if (text.parentNode.closest('bdi, .unseen')) continue;
        for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}{2,}/gu)) {
            const range = new Range();
            // The hyphen that ends a line counts as part of the letter after it.
            range.setStart(text, index + 1);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1) broken.push(word);
        }
    }
    const boxes = front.querySelectorAll('button:not(.die), .heading');
    const cut = [...boxes].filter(
        node => node.clientWidth && node.scrollWidth > node.clientWidth + 2);
    return [...broken, ...cut.map(node => 'cut: ' + node.textContent.trim())];
}"""
