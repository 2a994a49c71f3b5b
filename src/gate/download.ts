import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '../common/errors.ts'
import { withScratch } from '../common/scratch.ts'
import { firstLine } from '../common/wording.ts'
import type { Plan } from '../plan/plan.ts'
import { recordingIn } from '../results/folder.ts'
import { storeFailure } from '../store/open.ts'
import { forEachParcel, type ShardParcel, shardParcels, storedFlavor } from '../store/shard-parcels.ts'
import type { Store, StoreContext } from '../store/store.ts'
import { readResults, type Stored } from './stored.ts'

export async function downloadShard(parcel: ShardParcel, plan: Plan, scratch: string): Promise<Stored> {
  const { name: path, shard } = parcel
  const flavor = plan.flavors.find(({ name }) => storedFlavor(name) === shard.flavor)?.name
  const named = { path, flavor, group: shard.worker_group, attempt: shard.run_attempt }
  const folder = join(scratch, path)
  try {
    await parcel.fetch(folder)
    const [found] = readResults(folder)
    return found?.result
      ? { ...found, path, recording: recordingIn(folder) }
      : { ...named, damage: found?.damage ?? 'it holds no result.json' }
  } catch (error) {
    return { ...named, damage: firstLine(messageOf(error)).replace(/\.$/, ''), isUnfetched: true }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** Every attempt's results of this plan, without the files that they collected. */
export async function downloadResults(store: Store, plan: Plan, { temp, log }: StoreContext): Promise<Stored[]> {
  const stored: Stored[] = []
  await log.group('Downloading the results', async () => {
    const all = await shardParcels(store.files).catch((error) =>
      Promise.reject(storeFailure(`list ${store.label}`, error)),
    )
    const ours = all.filter(({ kind, planId }) => kind === 'results' && planId === plan.id)
    await withScratch(temp, (scratch) =>
      forEachParcel(ours, async (parcel) => void stored.push(await downloadShard(parcel, plan, scratch))),
    )
  })
  return stored.sort((a, b) => (a.path < b.path ? -1 : 1))
}
