import { invalid, NOT_FOUND } from '../answers.ts'

const CONTENTS = ['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'rocket', 'eyes']

export default function reactions(github) {
  const all = new Map()
  const on = (id) => all.get(Number(id)) ?? []

  function create({ params, body: { content } }) {
    if (!github.comments.get(params.id)) return NOT_FOUND
    if (!CONTENTS.includes(content)) return invalid({ resource: 'Reaction', code: 'invalid', field: 'content' })
    const isNew = !on(params.id).includes(content)
    if (isNew) all.set(Number(params.id), [...on(params.id), content])
    return { status: isNew ? 201 : 200, body: { content, user: github.comments.self } }
  }

  return { state: { on }, routes: [['POST /issues/comments/:id/reactions', 'pull-requests: write', create]] }
}
