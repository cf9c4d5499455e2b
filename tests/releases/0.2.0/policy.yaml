# The script guard's built-in policy. Name a copy in TRIGATE_SCRIPT_POLICY, and keep only what you change.
# A list replaces the default, and does not add to it. docs/scripts.md lists the rules.
name: default
description: ""

# `coding` allows a coding agent's everyday work: deleting build folders, installing the project's own dependencies,
# short sleeps, and reading from servers on this machine.
profile: none

# A finding of this risk or higher denies, or needs review, whatever its rule's decision. LOW, MEDIUM or HIGH.
deny_risk_level: HIGH
review_risk_level: MEDIUM

# Hosts that scripts may connect to, each with its subdomains.
whitelisted_domains: []

# With strict_commands, any other program is a finding. Listing a program never excuses what it does.
allowed_commands: []
strict_commands: false

# Any access to these, or to anything under them, is a finding. `~` is any user's home folder. A part may hold
# `*` or `?`. A relative path, such as `*.pem`, is denied in every folder.
denied_paths: [/etc/passwd, /etc/shadow, /etc/sudoers, /etc/ssh, ~/.ssh, ~/.aws, ~/.gnupg, ~/.env]

# Folders that scripts may delete whole, or write in though they are the system's: [build, /var/cache/app], say.
# A relative path counts from the working folder. A denied path stays denied.
scratch_paths: []

# A sleep of this long or longer is a finding. With no value it is 30, or 600 under the coding profile.
max_timeout_seconds:
# Printing more than this is a finding.
max_output_bytes: 1048576

max_evidence_chars: 200

# The fields of a tool's arguments that hold scripts, at any depth.
argument_fields: [script, code, command, commands, cmd]

# To let a rule pass, lower both: the thresholds above still apply.
#   tool-pkg-install: {risk_level: LOW, decision: ALLOW}
# A rule for what cannot be undone also takes exceptions.
#   tool-cluster-delete: {except: [kubectl -n=preview-*|--namespace=preview-*]}
rule_overrides:

# Your own rules. docs/script-rules.md explains their form. The examples are checked when the file is loaded.
#   - id: no-deploy
#     reason: deploys to production
#     recommendation: Deploy to staging, and let a person promote it.
#     match: [deploy.sh production]
#     except: ["* --dry-run"]
#     examples:
#       stops: [./deploy.sh production]
#       passes: [./deploy.sh staging, ./deploy.sh production --dry-run]
rules:
