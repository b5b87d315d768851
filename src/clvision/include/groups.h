// For kernels in which a GPU's group of work-items does what one work-item does on a CPU.
//
//     SHARED              the address space of what the group shares
//     GROUP_BARRIER()     waits until the whole group has written it
#ifndef GROUPS_H
#define GROUPS_H
#if GPU
#define SHARED local
#define GROUP_BARRIER() barrier(CLK_LOCAL_MEM_FENCE)
#else
#define SHARED private
#define GROUP_BARRIER()
#endif

// This group's (column, row, image), where images are cut into `across` x `down` tiles.
INLINE int3 tile_of_group(int across, int down)
{
    const uint group = get_group_id(0), band = group / across;
    return (int3)(group - band * across, band % down, band / down);
}
#endif
