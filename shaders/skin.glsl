uniform mat4 p3d_ModelMatrix;

#ifdef SKINNED
uniform mat4 p3d_TransformTable[MOST_BONES];
attribute vec4 bones;
attribute vec4 weights;

mat4 to_world() {
    // Without the last row, a software renderer has a quarter less to fetch.
    mat4x3 pose = mat4x3(p3d_TransformTable[int(bones.x)]) * weights.x;
    pose += mat4x3(p3d_TransformTable[int(bones.y)]) * weights.y;
    pose += mat4x3(p3d_TransformTable[int(bones.z)]) * weights.z;
    pose += mat4x3(p3d_TransformTable[int(bones.w)]) * weights.w;
    return p3d_ModelMatrix * mat4(pose);
}
#else
mat4 to_world() {
    return p3d_ModelMatrix;
}
#endif
