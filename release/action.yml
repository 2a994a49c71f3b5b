name: accel-test release
description: >-
  Publishes files as one release, with a SHA256SUMS: draft, upload, publish. Running it again finishes the job and
  duplicates nothing. It has the input and output names of softprops/action-gh-release.
inputs:
  tag_name:
    description: "The release's tag. Default: the pushed tag."
  name:
    description: "The release's name. Default: the one that it has, else the tag."
  body:
    description: The release's text. Empty keeps the one that it has.
  body_path:
    description: A file with the text, in place of `body`.
  draft:
    description: "`true` leaves a new release as a draft. A published one stays published."
  prerelease:
    description: Whether it is a prerelease. Unset keeps what it is.
  target_commitish:
    description: "Where a tag that does not exist yet is made. Default: the commit of this run."
  generate_release_notes:
    description: Whether GitHub adds its notes to a new release's text.
  make_latest:
    description: "`true`, `false` or `legacy`, as GitHub's API takes it."
  files:
    description: Globs of the files to upload, on lines or between commas. A `!` before one subtracts.
  working_directory:
    description: "Where `files` start from. Default: the workspace, or with a store only the collected files."
  plan:
    description: >-
      The planner's `plan` output, if it has a store. `files` then start from each shard's collected files, and default
      to all of them.
    default: none
  store:
    description: >-
      Without `plan`, the store whose collected files of this run are meant. Beside one, where this runner has its folder.
  fail_on_unmatched_files:
    description: Whether a glob that matches nothing fails, before any write. Otherwise it is a warning.
    default: "true"
  overwrite_files:
    description: Whether an asset of the same name and other content is replaced. Otherwise it is kept.
    default: "true"
  preserve_order:
    description: Has no effect. Files always go up one by one, in order.
  on_name_clash:
    description: >-
      For files that differ but would get one asset name: `error`, before any upload; keep the `first` or the `last`; or
      `prefix` each with the folder that tells them apart.
    default: error
  repository:
    description: "`owner/name`. Default: this repository."
  token:
    description: "With `contents: write`. If it is empty, the variable `GITHUB_TOKEN` is used."
    default: ${{ github.token }}
  append_body:
    description: Refused, since a second run would append twice.
  discussion_category_name:
    description: Refused.
  previous_tag:
    description: Refused.
outputs:
  url:
    description: The release's page.
  id:
    description: The release's id.
  upload_url:
    description: Where to upload more assets.
  assets:
    description: The assets of this step's files and their `SHA256SUMS`, as a JSON list of the API's objects, less `uploader`.
runs:
  using: node24
  main: ../dist/release.js
