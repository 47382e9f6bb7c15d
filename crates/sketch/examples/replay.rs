//! A replay is only the inputs. It works if nothing else gets in, down to the last digit.

use oddmoves_sketch::*;

/// In metres. The ball is a point in a box, with round bumpers.
const BOX: Vec2 = vec2(12.0, 8.0);
const BUMPERS: [Vec2; 4] = [vec2(3.0, 2.5), vec2(4.5, 6.0), vec2(7.5, 2.0), vec2(9.0, 5.5)];
const BUMPER_RADIUS: f32 = 1.3;
/// In m/s², and m/s.
const PUSH: f32 = 12.0;
const TOP_SPEED: f32 = 8.0;

// region: game
/// All that the player does in one tick.
#[derive(Clone, Copy, Default)]
struct Input {
    stick: Vec2,
}

/// All that there is to the game.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Game {
    place: Vec2,
    velocity: Vec2,
}

const START: Game = Game { place: vec2(1.0, 4.5), velocity: vec2(6.0, 1.0) };

/// The game after each tick.
fn replay(start: Game, inputs: &[Input]) -> Vec<Game> {
    let (mut game, mut states) = (start, Vec::new());
    for input in inputs {
        game.step(*input);
        states.push(game);
    }
    states
}
// endregion

impl Game {
    fn step(&mut self, input: Input) {
        self.velocity = (self.velocity + input.stick * PUSH * DT).clamp_length_max(TOP_SPEED);
        self.place += self.velocity * DT;
        let bumped = BUMPERS.into_iter().filter(|at| at.distance(self.place) < BUMPER_RADIUS);
        let walls = (self.place.clamp(Vec2::ZERO, BOX) - self.place).try_normalize();
        for normal in bumped.map(|at| (self.place - at).normalize_or_zero()).chain(walls) {
            self.velocity -= normal * 2.0 * self.velocity.dot(normal).min(0.0);
        }
    }
}

struct Theatre {
    inputs: Vec<Input>,
    game: Game,
    /// How far out the replay starts, in millimetres.
    error: f32,
}

impl Default for Theatre {
    fn default() -> Self {
        Self { inputs: Vec::new(), game: START, error: 0.0 }
    }
}

impl Theatre {
    fn ghost(&self) -> Vec<Game> {
        replay(Game { place: START.place + Vec2::Y * self.error / 1000.0, ..START }, &self.inputs)
    }

    fn apart(&self) -> f32 {
        self.ghost().last().map_or(0.0, |ghost| ghost.place.distance(self.game.place))
    }
}

impl Sketch for Theatre {
    const ABOUT: &str =
        "Press to pull the blue ball. The red ring replays your inputs from the start.";

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Error, in mm", &mut self.error, 0.0..=1.0);
        panel.reading("Ticks", &self.inputs.len().to_string());
        panel.reading("Apart", &format!("{:.3} m", self.apart()));
    }

    fn step(&mut self, pointer: Pointer) {
        let toward = (pointer.at - self.game.place).normalize_or_zero();
        let input = Input { stick: if pointer.is_down { toward } else { Vec2::ZERO } };
        self.inputs.push(input);
        self.game.step(input);
    }

    fn draw(&self, canvas: &mut Canvas) {
        BUMPERS.into_iter().for_each(|at| canvas.disc(at, BUMPER_RADIUS, FAINT));
        let trail: Vec<Vec2> = self.ghost().iter().rev().take(90).map(|it| it.place).collect();
        canvas.path(&trail, RED.faded(0.4));
        trail.first().into_iter().for_each(|ghost| canvas.ring(*ghost, 0.25, RED));
        canvas.disc(self.game.place, 0.15, BLUE);
    }
}

fn main() {
    run::<Theatre>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_inputs_alone_give_the_same_game() {
        let mut theatre = Theatre::default();
        for tick in 0..3600 {
            theatre.step(Pointer { at: BOX / 2.0, is_down: tick % 50 < 20, is_pressed: false });
        }
        assert_eq!(theatre.ghost().last(), Some(&theatre.game));
    }

    #[test]
    fn an_error_of_a_millimetre_grows_to_a_metre_within_ten_seconds() {
        let mut theatre = Theatre { error: 1.0, ..Theatre::default() };
        assert!((0..600).any(|_| {
            theatre.step(Pointer::default());
            theatre.apart() > 1.0
        }));
    }
}
