//! Package managers.

use super::Run;
use super::options::Options;
use crate::scripts::among;
use crate::scripts::analysis::Analysis;
use crate::scripts::effect::Effect;
use crate::scripts::text::{HOLE, Text};

impl Analysis<'_> {
    pub(super) fn installer(&mut self, run: Run<'_>) -> Option<Text> {
        // The subcommands that install.
        let verbs = match run.name {
            "pip" | "pipx" | "pipenv" | "poetry" | "pdm" | "uv" | "conda" | "mamba" | "micromamba" => {
                "install add sync download inject create update upgrade"
            }
            "npm" | "pnpm" | "yarn" | "bun" => "install i in ci add update upgrade dlx",
            "apt" | "apt-get" | "aptitude" | "yum" | "dnf" | "microdnf" | "zypper" | "apk" | "brew"
            | "port" | "snap" | "flatpak" | "choco" | "winget" => {
                "install in reinstall add upgrade dist-upgrade full-upgrade"
            }
            "gem" | "bundle" | "cargo" | "go" | "composer" | "luarocks" | "rustup" => {
                "install binstall get require"
            }
            "easy_install" | "cpan" | "cpanm" | "uvx" | "bunx" | "npx" | "pacman" | "dpkg" | "rpm" => "",
            _ => return None,
        };
        let valued = "C c n o p t cache-dir config cwd directory index-url log name prefix project proxy python registry with";
        let options = Options::anywhere(run.arguments, if verbs.is_empty() { "" } else { valued });
        // A flag that is not listed leaves its value among the operands, so the subcommand is known by its name.
        let others = "run exec show list search info view help uninstall remove test build why freeze config";
        let mut words = options.operands.iter().map(Text::as_str);
        let verb = words.find(|word| among(word, verbs) || among(word, others)).unwrap_or(options.word(0));
        let installs = match run.name {
            "pacman" => options.has("S U sync") && !options.has("s i"),
            "dpkg" | "rpm" => options.has("i U install") && !options.has("q"),
            // Without `--yes` it asks first, and usually runs what the project already has.
            "npx" => Options::leading(run.arguments, "").has("y p yes package"),
            "yarn" if run.arguments.is_empty() => true,
            "uv" if options.has("with") => true,
            "pipx" if verb == "run" => true,
            _ => verbs.is_empty() || among(verb, verbs),
        };
        if installs && !options.has("help dry-run") {
            self.effect(Effect::Installs);
        } else if verb.contains(HOLE) && !verbs.is_empty() {
            self.effect(Effect::Unknown("what the package manager is to do is chosen at run time"));
        } else if among(verb, "run exec") || run.name == "npx" {
            return Some(self.unknown_program(Run { name: "", ..run }));
        } else {
            self.mention(run.arguments);
        }
        Some(Text::unknown())
    }
}
