"""Where the jobs of `Workers` run: in child processes, here or on Dask's workers."""
