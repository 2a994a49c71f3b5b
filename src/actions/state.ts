/** The names under which the root action tells `post` what is left to clean up, and to upload. */
export const LEASE_STATE = 'accel_lease'
export const UPLOAD_STATE = 'accel_upload'
