import { createHash } from 'node:crypto'
import { type Answer, invalid, NOT_FOUND, paged, refusal, serverError } from '../answers.ts'

const [READ, WRITE] = ['contents: read', 'contents: write']
const FIELDS = ['tag_name', 'name', 'body', 'draft', 'prerelease', 'target_commitish']

/** GitHub's rule, as far as it is known. */
const renamed = (name) =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .split(/[^A-Za-z0-9_+@-]+/)
    .filter(Boolean)
    .join('.')

export default function releases(github) {
  const site = `http://127.0.0.1:${github.port}`
  const uploads = `${github.prefix && '/api/uploads'}/uploads/repos/acme/lib/releases`
  let lastId = 100

  const state = {
    /** Oldest first. Each has its `assets`, and each of those its `bytes`. */
    all: [],
    /** The target of each tag that publishing made. */
    tags: {},
    /** The tag of the latest release. */
    latest: undefined,
    /** Whether a release is locked as it is published. */
    areImmutable: false,
    /** Older servers give none. */
    hasDigests: true,
    rename: renamed,
    upload: `POST /${uploads}/:id/assets`,
    /** Makes a release, published unless `draft` is set, with `files` as its assets. */
    add({ files = {}, make_latest = undefined, ...fields }) {
      const blank = { name: null, body: null, draft: false, prerelease: false, target_commitish: 'main' }
      const release = { id: ++lastId, ...blank, immutable: false, assets: [], ...fields }
      state.all.push(release)
      for (const [name, content] of Object.entries(files)) store(release, name, Buffer.from(content))
      settle(release, make_latest)
      return release
    },
    /** Answers the next uploads with a 502 that leaves an empty asset in the state `starter`. */
    breakUploads: (times = 1) => github.intercept(state.upload, state.brokenUpload, times),
    brokenUpload({ path, query }) {
      const release = byId(/(\d+)\/assets$/.exec(path)[1])
      if (!holderOf(release, query.name)) store(release, query.name, Buffer.alloc(0), 'starter')
      return serverError(502)
    },
    /** A release's assets as text, by name. */
    texts: (release = state.all[0]) => Object.fromEntries(release.assets.map(({ name, bytes }) => [name, `${bytes}`])),
  }

  const byId = (id) => state.all.find((release) => release.id === Number(id))
  const published = (tag) => state.all.find(({ draft, tag_name }) => !draft && tag_name === tag)
  const holderOf = ({ assets }, wanted) =>
    assets.find(({ name }) => name.toLowerCase() === state.rename(wanted).toLowerCase())
  const slug = ({ draft, id, tag_name }) => (draft ? `untagged-${id}` : tag_name)

  function store(release, name, bytes, assetState = 'uploaded') {
    const asset = { id: ++lastId, name: state.rename(name), state: assetState, bytes }
    release.assets.push(asset)
    return asset
  }

  /** Every write to a published release makes it the latest, unless `make_latest` says otherwise. */
  function settle(release, makeLatest) {
    if (release.draft) return
    state.tags[release.tag_name] ??= release.target_commitish
    release.immutable = state.areImmutable
    if (!release.prerelease && makeLatest !== 'false') state.latest = release.tag_name
  }

  const shownAsset = (release, { bytes, ...asset }) => ({
    ...asset,
    size: bytes.length,
    digest:
      state.hasDigests && asset.state === 'uploaded'
        ? `sha256:${createHash('sha256').update(bytes).digest('hex')}`
        : null,
    browser_download_url: `${site}/acme/lib/releases/download/${slug(release)}/${asset.name}`,
    uploader: { login: 'github-actions[bot]' },
  })
  const shownAssets = (release) => release.assets.map((asset) => shownAsset(release, asset))
  const shown = (release) => ({
    ...release,
    assets: shownAssets(release),
    html_url: `${site}/acme/lib/releases/tag/${slug(release)}`,
    upload_url: `${site}${uploads}/${release.id}/assets{?name,label}`,
  })

  const fieldsOf = (body) => Object.fromEntries(Object.entries(body).filter(([name]) => FIELDS.includes(name)))
  // Drafts never conflict.
  const conflict = ({ id, draft, tag_name }): Answer | undefined =>
    !draft && published(tag_name) && published(tag_name).id !== id
      ? invalid({ resource: 'Release', code: 'already_exists', field: 'tag_name' })
      : undefined

  function create({ body }) {
    const notes = body.generate_release_notes && { body: [body.body, "## What's Changed"].filter(Boolean).join('\n\n') }
    const fields = { ...fieldsOf(body), ...notes, make_latest: body.make_latest }
    return conflict(fields) ?? { status: 201, body: shown(state.add(fields)) }
  }

  function update(release, { body }) {
    // A draft that is changed without its tag loses it.
    const changed = { ...release, ...(release.draft && { tag_name: slug(release) }), ...fieldsOf(body) }
    if (conflict(changed)) return conflict(changed)
    settle(Object.assign(release, changed), body.make_latest)
    return { body: shown(release) }
  }

  function upload(release, { query, headers, bytes }) {
    if (!headers['content-length'] || !headers['content-type']) return refusal(400, 'Bad Content-Length')
    if (release.immutable) return refusal(422, 'Cannot upload assets to an immutable release.')
    if (bytes.length === 0) return invalid({ resource: 'ReleaseAsset', code: 'custom', field: 'size' })
    if (holderOf(release, query.name))
      return invalid({ resource: 'ReleaseAsset', code: 'already_exists', field: 'name' })
    return { status: 201, body: shownAsset(release, store(release, query.name, bytes)) }
  }

  function removeAsset({ params }) {
    const isIt = ({ id }) => id === Number(params.id)
    const release = state.all.find(({ assets }) => assets.some(isIt))
    if (!release) return NOT_FOUND
    if (release.immutable) return refusal(422, 'Cannot delete asset from an immutable release')
    release.assets = release.assets.filter((asset) => !isIt(asset))
    return { status: 204 }
  }

  function remove(release) {
    state.all.splice(state.all.indexOf(release), 1)
    return { status: 204 }
  }

  function list(request) {
    const seesDrafts = !github.permissions || github.permissions.contents === 'write'
    const newest = state.all.filter(({ draft }) => seesDrafts || !draft).toReversed()
    return paged(request, newest.map(shown))
  }

  const byTag = ({ params }) => (published(params.tag) ? { body: shown(published(params.tag)) } : NOT_FOUND)
  const found = (answer) => (request) =>
    byId(request.params.id) ? answer(byId(request.params.id), request) : NOT_FOUND
  const routes = [
    ['GET /releases', READ, list],
    ['GET /releases/tags/*tag', READ, byTag],
    ['POST /releases', WRITE, create],
    ['PATCH /releases/:id', WRITE, found(update)],
    ['DELETE /releases/:id', WRITE, found(remove)],
    ['GET /releases/:id/assets', READ, found((release, request) => paged(request, shownAssets(release)))],
    ['DELETE /releases/assets/:id', WRITE, removeAsset],
    [state.upload, WRITE, found(upload)],
  ]
  return { state, routes }
}
