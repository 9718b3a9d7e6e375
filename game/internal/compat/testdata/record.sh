#!/usr/bin/env bash
# Usage: record.sh PROGRAM FOLDER
# Runs FOLDER/commands.txt with a release's program, and saves the output that the tests compare with.
set -euo pipefail
program=$(realpath "$1")
cd "$2"
temp=$(mktemp -d)
trap 'rm -rf "$temp"' EXIT

grep -v '^#' commands.txt | while read -r name check line; do
	read -ra args <<<"${line//\$TEMP/$temp}"
	case $check in
	fields | values | names) "$program" "${args[@]}" >"$name.out" ;;
	succeeds) "$program" "${args[@]}" >/dev/null ;;
	parses) "$program" "${args[@]}" --help >/dev/null ;;
	esac
done
