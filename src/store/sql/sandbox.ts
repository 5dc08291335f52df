// What keeps a query to its own tables, in any DuckDB.

export const OFFLINE = {
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
  // It would keep every file that it has read, even one that has since changed.
  enable_external_file_cache: 'false',
};

/** The last step in setting a database up. */
export const LOCKING = 'SET enable_external_access = false; SET lock_configuration = true';

export const EMPTY_QUERY = 'The query is empty.';
export const ONE_SELECT =
  'Give one SELECT statement: a run can only be read. A PIVOT must list its values with IN.';
