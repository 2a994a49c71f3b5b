/** The name under which the root action tells `post` what is left to clean up. */
export const LEASE_STATE = 'accel_lease'
