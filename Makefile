GAME ?= noclip
ARGS ?=
TARGET := $(or $(CARGO_TARGET_DIR),target)

# What is typed for these reaches the shell as text, never as a command.
override GAME := $(value GAME)
override NAME := $(value NAME)
export GAME NAME

# Where the web build is hosted. The games that are built make their links for it.
ifdef SITE
export ODDMOVES_SITE := $(value SITE)
endif

# rustup installs here, and a fresh shell may not have it on the path yet.
export PATH := $(PATH):$(HOME)/.cargo/bin

# Three games share one binary, which takes the game's name first.
SHARED := $(filter paint labyrinth road,$(GAME))
BINARY := $(if $(SHARED),paint-labyrinth-road,$(GAME))
GAMES := $(filter-out core shell embed sketch,$(notdir $(wildcard crates/*)))
PLAYABLE := $(subst paint-labyrinth-road,paint labyrinth road,$(GAMES))

.DEFAULT_GOAL := help
.PHONY: help run test check compat new docs pictures art bench soak heavy fuzz blind

help: ## List these commands
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | sed 's/^/make /' | expand -t 14
	@echo "Games: $(PLAYABLE)"

run: ## Build and play: make run [GAME=noclip] [ARGS="--level free-roam"]
	@printf '%s\n' $(PLAYABLE) $(GAMES) | grep -qxF -e "$$GAME" || { printf 'There is no game called %s. Choose from: $(PLAYABLE)\n' "$$GAME" >&2; exit 2; }
	@tools/setup.sh run
	cargo run --release --locked -p $(BINARY) --features oddmoves-shell/gamepad -- $(SHARED) $(ARGS)

.PHONY: web serve browser dist wine package cross
PORT ?= 8000
EVERY_GAME := $(addprefix -p ,$(GAMES))

web: ## Build every game and tutorial for the browser, into dist/web and dist/itch
	@tools/setup.sh web
	tools/with-target.sh wasm32-unknown-unknown cargo build --locked --profile web --target wasm32-unknown-unknown --bins --examples $(EVERY_GAME) -p oddmoves-sketch
	npm ci --prefix tools/web --no-audit --no-fund
	node tools/web/build.mjs

serve: web ## Play them in a browser: make serve [PORT=8000]
	python3 -m http.server --bind 127.0.0.1 --directory dist/web $(PORT)

browser: web ## Test the web build in Chromium, then in Firefox
	@tools/setup.sh browser
	cargo build --workspace --locked
	npm ci --prefix tests/browser --no-audit --no-fund
	npm test --prefix tests/browser
	BROWSER_NAME=firefox xvfb-run -a npm test --prefix tests/browser

WINDOWS := x86_64-pc-windows-gnu

dist: ## Pack the binaries and their licences, into dist: make dist [FOR=windows]
ifeq ($(FOR),windows)
	@tools/setup.sh windows
	tools/with-target.sh $(WINDOWS) node tools/dist.mjs $(WINDOWS)
else ifeq ($(FOR),)
	@tools/setup.sh dist
	node tools/dist.mjs
else
	@echo 'FOR takes only "windows". Leave it out for this platform.' >&2; exit 2
endif

wine: ## Make the Windows zip, and test it under Wine
	@tools/setup.sh wine
	$(MAKE) dist FOR=windows
	cargo build --workspace --locked
	cargo test --workspace --locked --test wine -- --ignored --test-threads 1

package: ## Make and verify the crates' packages, into dist/crates
	@tools/setup.sh package
	tools/package.sh

cross: ## Check that the code compiles for Windows and macOS
	@tools/setup.sh cross
	tools/with-target.sh x86_64-pc-windows-msvc cargo check --locked --target x86_64-pc-windows-msvc $(EVERY_GAME)
	tools/with-target.sh aarch64-apple-darwin cargo check --locked --target aarch64-apple-darwin $(EVERY_GAME)

test: ## Run every test, including those in a real window
	@tools/setup.sh test
	cargo build --workspace --locked
	cargo test --workspace --locked --no-fail-fast
	$(TARGET)/debug/examples/soak --short
	tools/in-new-game.sh sh -c 'cargo build --workspace --locked --bin trial-game --bin recipe-game --bin released-game && cargo test --workspace --locked --no-fail-fast --test winnable --test recipes'

check: ## Check formatting and lints, and that each game's library builds without a window
	@tools/setup.sh check
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked --features oddmoves-shell/gamepad -- -D warnings
	tools/in-new-game.sh sh -c 'cargo fmt -p trial-game -p recipe-game --check && cargo clippy --workspace --locked --features oddmoves-shell/gamepad --bin trial-game --bin recipe-game --test winnable --test recipes -- -D warnings'
	cargo check --locked --lib --no-default-features $(addprefix -p ,$(GAMES))

compat: ## Check that programs written against the release still build
	@tools/setup.sh compat
	tools/compat.sh

new: ## Start a game of your own: make new NAME=moon-hop
	@tools/new-game.sh

docs: ## Refresh the code quoted in the docs from the source
	cargo build --workspace --locked --example refresh_docs
	$(TARGET)/debug/examples/refresh_docs

pictures: ## Remake every screenshot and animation in the docs
	@tools/setup.sh pictures
	cargo build --workspace --locked
	xvfb-run -a -s "-screen 0 1280x720x24" tools/pictures.sh

art: ## Remake the template's character and sound, and the tests' art, with Blender
	@tools/setup.sh art
	tools/art/make.sh

bench: ## Measure speed and memory against their baselines; leave the machine idle
	@tools/setup.sh bench
	cargo build --release --workspace --locked --bins --example bench
	$(TARGET)/release/examples/bench $(ARGS)

soak: ## Play an hour of each game at random, then a minute at each end of every tuning range
	@tools/setup.sh check
	cargo build --release --workspace --locked --example soak
	$(TARGET)/release/examples/soak $(ARGS)

blind: ## Try every blind pilot, and the "No failing" assist, on every level; `make test` tries a sixth
	@tools/setup.sh test
	cargo test --workspace --locked --no-fail-fast --test noclip --test ratformer --test paint --test labyrinth --test road --test skate_bail --test snake_beast -- --ignored every_blind every_level_forgives

heavy: ## Play the largest level of each costly kind that a game accepts
	@tools/setup.sh bench
	cargo build --release --workspace --locked --bins --example heavy
	$(TARGET)/release/examples/heavy $(ARGS)

fuzz: ## Damage replays, links and pilot files, for ten minutes each
	@tools/setup.sh check
	cargo build --workspace --locked --example fuzz
	$(TARGET)/debug/examples/fuzz $(ARGS)
