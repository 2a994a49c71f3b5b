import { NOT_FOUND } from '../answers.ts'

// `permission` has only the old names.
const PERMISSIONS = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read' }

export default function collaborators() {
  /** Roles by login. Null is no user. Strangers may read, as in a public repository. */
  const roles = { maintainer: 'write' }

  function permission({ params: { login } }) {
    const { [login]: role = 'read' } = roles
    return role ? { body: { permission: PERMISSIONS[role] ?? 'none', role_name: role, user: { login } } } : NOT_FOUND
  }

  return { state: roles, routes: [['GET /collaborators/:login/permission', undefined, permission]] }
}
