import { all, hasStatus } from '../github/api.ts'
import { NEEDS, type Publisher, type Release, withSecondLooks } from './model.ts'
import type { Wanted } from './options.ts'

/** A published release, else the oldest draft. Only a list shows drafts. */
async function findRelease({ api }: Publisher, tag: string): Promise<Release | undefined> {
  try {
    return await api.request<Release>('GET', `/releases/tags/${encodeURIComponent(tag)}`, { needs: NEEDS })
  } catch (error) {
    if (!hasStatus(error, 404)) throw error
  }
  const releases = await all(api.list<Release>('/releases', { needs: NEEDS }))
  return releases.filter(({ tag_name }) => tag_name === tag).sort((a, b) => a.id - b.id)[0]
}

/** The tag's release, made as a draft if there is none: a published one may be immutable. */
export function openRelease(publisher: Publisher, wanted: Wanted): Promise<Release> {
  const { tag, name = tag, body, isPrerelease, target, generatesNotes } = wanted
  const draft = { tag_name: tag, name, body, draft: true, prerelease: isPrerelease, target_commitish: target }
  const call = { needs: NEEDS, isRepeatable: false, body: { ...draft, generate_release_notes: generatesNotes } }
  return withSecondLooks(
    publisher,
    async () => (await findRelease(publisher, tag)) ?? publisher.api.request<Release>('POST', '/releases', call),
  )
}

/** Brings the release's fields up to date, and publishes it unless a draft is wanted. A published one stays published. */
export async function finishRelease({ api }: Publisher, release: Release, wanted: Wanted): Promise<Release> {
  const { tag, name, body, isDraft, isPrerelease, target, generatesNotes, makeLatest } = wanted
  const staysDraft = release.draft && isDraft
  // Generated notes follow the body, and are made only once.
  const hasBody = generatesNotes && release.body?.startsWith(body ?? '')
  const changes = {
    // A draft that is changed without its tag loses it.
    tag_name: tag,
    name,
    body: hasBody ? undefined : body,
    prerelease: isPrerelease,
    draft: staysDraft,
    target_commitish: release.draft ? target : undefined,
    make_latest: staysDraft ? undefined : makeLatest,
  }
  return api.request<Release>('PATCH', `/releases/${release.id}`, { needs: NEEDS, body: changes })
}
