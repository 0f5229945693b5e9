"""Fit the forecast's network to the turns of many games. Needs numpy."""

import textwrap
from array import array
from pathlib import Path

import numpy as np

from game.bots.forecast import circumstances, won_by
from game.rules import MAX_PLAYERS

FITTED = Path(__file__).parents[2] / "game" / "bots" / "fitted.py"
HIDDEN = 16  # units in the network's one hidden layer
PASSES = 24  # over all the turns
BATCH = 1024  # turns in each step
RATE = 0.015  # the size of the first steps; it falls to nothing by the end
DECAY = 1e-6  # pulls the weights that are not needed towards zero
# A turn is scored against the forecasts that followed it as well as against the result, which is
# far less noisy ("temporal differences"). This is the weight of all that follows the next turn.
PATIENCE = 0.9


class Turns:
    """Games as arrays, with a row for each turn or a row for each contender in each turn."""

    def __init__(self, games):
        inputs, traits, results = array("f"), array("f"), array("f")
        counts, turns_left, seat_bits = [], [], []
        for tables, winners in games:
            undecided = [table for table in tables if not table.certain_winners()]
            for number, table in enumerate(undecided, 1):
                inputs.extend(circumstances(len(table.still_in), table.bank, table.house))
                results.extend(won_by(winners, MAX_PLAYERS))
                contenders = table.contenders()
                counts.append(len(contenders))
                turns_left.append(len(undecided) - number)
                for seats, numbers in contenders:
                    traits.extend(numbers)
                    seat_bits.append(sum(1 << (seat - 1) for seat in seats))
        self.inputs = np.asarray(inputs).reshape(len(counts), -1)
        self.results = np.asarray(results).reshape(len(counts), -1)
        self.traits = np.asarray(traits).reshape(len(seat_bits), -1)
        self.counts, self.turns_left = np.array(counts), np.array(turns_left)
        self.starts = np.cumsum(self.counts) - self.counts  # each turn's first contender
        # For each contender, a 1 in the column of each seat that it stands for.
        self.seats = np.float32((np.array(seat_bits)[:, None] >> np.arange(MAX_PLAYERS)) & 1)


def fit(turns):
    """Return the hidden and the output layer that best predict the winners."""
    rng = np.random.default_rng(0)
    layers = [
        np.float32(rng.normal(0, 0.5, (HIDDEN, turns.inputs.shape[1]))),
        np.zeros((turns.traits.shape[1], HIDDEN + 1), np.float32),
    ]
    optimiser = _Adam(layers)
    for done in range(PASSES):
        patience = PATIENCE if done else 1.0  # at first there is no forecast worth learning from
        targets = _targets(layers, turns, patience)
        order = rng.permutation(len(turns.counts))
        for start in range(0, len(order), BATCH):
            rate = RATE * (1 - (done + start / len(order)) / PASSES) ** 2
            optimiser.step(_gradients(layers, turns, order[start : start + BATCH], targets), rate)
    return layers


def write(layers):
    """Write the layers as the module that the game reads."""
    parts = [
        '"""The weights of the forecast\'s network, written by `python -m tools.forecast fit`."""\n'
    ]
    for name, layer in zip(("HIDDEN_LAYER", "OUTPUT_LAYER"), layers, strict=True):
        rows = ("(" + ", ".join(f"{weight:.3f}" for weight in row) + ")," for row in layer)
        lines = (
            textwrap.fill(row, 100, initial_indent=" " * 4, subsequent_indent=" " * 5)
            for row in rows
        )
        parts.append("\n".join([f"{name} = (", *lines, ")  # fmt: skip"]))
    FITTED.write_text("\n".join(parts) + "\n", encoding="utf-8")


def _forecast(layers, inputs, traits, counts):
    """Return the hidden units for each turn, and the chance of each contender."""
    hidden = np.insert(np.tanh(inputs @ layers[0].T), 0, 1.0, axis=1)
    weights = np.repeat(hidden @ layers[1].T, counts, axis=0)
    strengths = np.exp(np.einsum("ij,ij->i", weights, traits), dtype=np.float64)
    totals = np.add.reduceat(strengths, np.cumsum(counts) - counts)
    return hidden, np.float32(strengths / np.repeat(totals, counts))


def _targets(layers, turns, patience):
    """Return, for each contender, what its chance turned out to be."""
    _, chances = _forecast(layers, turns.inputs, turns.traits, turns.counts)
    by_seat = turns.seats * (chances / turns.seats.sum(axis=1))[:, None]
    forecasts = np.add.reduceat(by_seat, turns.starts)
    targets = turns.results.copy()
    for left in range(1, turns.turns_left.max() + 1):
        rows = np.flatnonzero(turns.turns_left == left)
        targets[rows] = (1 - patience) * forecasts[rows + 1] + patience * targets[rows + 1]
    return np.einsum("ij,ij->i", np.repeat(targets, turns.counts, axis=0), turns.seats)


def _gradients(layers, turns, batch, targets):
    """Return the gradient of the cross-entropy over these turns, for each layer."""
    counts, inputs = turns.counts[batch], turns.inputs[batch]
    starts = np.cumsum(counts) - counts
    rows = np.repeat(turns.starts[batch] - starts, counts) + np.arange(counts.sum())
    traits = turns.traits[rows]
    hidden, chances = _forecast(layers, inputs, traits, counts)
    by_weight = np.add.reduceat((chances - targets[rows])[:, None] * traits, starts) / len(batch)
    by_unit = ((by_weight @ layers[1]) * (1 - hidden**2))[:, 1:]
    return by_unit.T @ inputs + DECAY * layers[0], by_weight.T @ hidden + DECAY * layers[1]


class _Adam:
    """The Adam optimiser, with its usual constants. It changes the layers in place."""

    def __init__(self, layers):
        self.layers, self.steps = layers, 0
        self.means = [np.zeros_like(layer) for layer in layers]
        self.squares = [np.zeros_like(layer) for layer in layers]

    def step(self, gradients, rate):
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        parts = zip(self.layers, gradients, self.means, self.squares, strict=True)
        for layer, gradient, mean, square in parts:
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)
