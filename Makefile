GAME ?= noclip
ARGS ?=
TARGET := $(or $(CARGO_TARGET_DIR),target)

# What is typed for these reaches the shell as text, never as a command.
override GAME := $(value GAME)
override NAME := $(value NAME)
export GAME NAME

# rustup installs here, and a fresh shell may not have it on the path yet.
export PATH := $(PATH):$(HOME)/.cargo/bin

# Three games share one binary, which takes the game's name first.
SHARED := $(filter paint labyrinth road,$(GAME))
BINARY := $(if $(SHARED),paint-labyrinth-road,$(GAME))
GAMES := $(filter-out core shell embed,$(notdir $(wildcard crates/*)))
PLAYABLE := $(subst paint-labyrinth-road,paint labyrinth road,$(GAMES))

.DEFAULT_GOAL := help
.PHONY: help run test check new docs pictures bench soak

help: ## List these commands
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | sed 's/^/make /' | expand -t 14
	@echo "Games: $(PLAYABLE)"

run: ## Build and play: make run [GAME=noclip] [ARGS="--level free-roam"]
	@printf '%s\n' $(PLAYABLE) $(GAMES) | grep -qxF -e "$$GAME" || { printf 'There is no game called %s. Choose from: $(PLAYABLE)\n' "$$GAME" >&2; exit 2; }
	@tools/setup.sh run
	cargo run --release --locked -p $(BINARY) --features oddmoves-shell/gamepad -- $(SHARED) $(ARGS)

test: ## Run every test, including those in a real window
	@tools/setup.sh test
	cargo build --workspace --locked
	cargo test --workspace --locked --no-fail-fast
	$(TARGET)/debug/examples/soak --short
	tools/in-new-game.sh cargo test --workspace --locked --test winnable

check: ## Check formatting and lints, and that each game's library builds without a window
	@tools/setup.sh check
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked --features oddmoves-shell/gamepad -- -D warnings
	tools/in-new-game.sh sh -c 'cargo fmt -p trial-game --check && cargo clippy --workspace --locked --features oddmoves-shell/gamepad --bin trial-game --test winnable -- -D warnings'
	cargo check --locked --lib --no-default-features $(addprefix -p ,$(GAMES))

new: ## Start a game of your own: make new NAME=moon-hop
	@tools/new-game.sh

docs: ## Refresh the code quoted in the docs from the source
	cargo build --workspace --locked --example refresh_docs
	$(TARGET)/debug/examples/refresh_docs

pictures: ## Remake every screenshot and animation in the docs
	@tools/setup.sh pictures
	cargo build --workspace --locked
	xvfb-run -a -s "-screen 0 1280x720x24" tools/pictures.sh

bench: ## Measure speed and memory against their baselines; leave the machine idle
	@tools/setup.sh bench
	cargo build --release --workspace --locked --bins --example bench
	$(TARGET)/release/examples/bench $(ARGS)

soak: ## Play an hour of each game at random, then a minute at each end of every tuning range
	@tools/setup.sh check
	cargo build --release --workspace --locked --example soak
	$(TARGET)/release/examples/soak $(ARGS)
