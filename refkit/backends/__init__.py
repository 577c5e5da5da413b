"""The backend interface, the backends that ship with refkit, and how a spec finds one."""
