GAME ?= noclip
ARGS ?=

# rustup installs here, and a fresh shell may not have it on the path yet.
export PATH := $(PATH):$(HOME)/.cargo/bin

# Three games share one binary, which takes the game's name first.
SHARED := $(filter paint labyrinth road,$(GAME))
BINARY := $(if $(SHARED),paint-labyrinth-road,$(GAME))
GAMES := $(filter-out core shell embed,$(notdir $(wildcard crates/*)))
PLAYABLE := $(subst paint-labyrinth-road,paint labyrinth road,$(GAMES))

.DEFAULT_GOAL := help
.PHONY: help run test check

help: ## List these commands
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | sed 's/^/make /' | expand -t 14
	@echo "Games: $(PLAYABLE)"

run: ## Build and play: make run [GAME=noclip] [ARGS="--level free-roam"]
	@test -n "$(filter $(BINARY),$(GAMES))" || { echo "There is no game called $(GAME). Choose from: $(PLAYABLE)" >&2; exit 2; }
	@tools/setup.sh run
	cargo run --release --locked -p $(BINARY) -- $(SHARED) $(ARGS)

test: ## Run every test, including those in a real window
	@tools/setup.sh test
	cargo build --workspace --locked
	cargo test --workspace --locked --no-fail-fast

check: ## Check formatting and lints, and that each game's library builds without a window
	@tools/setup.sh check
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo check --locked --lib --no-default-features $(addprefix -p ,$(GAMES))
